import { expect } from 'vitest';

/** Opens a table of each game, with a bot at it. The function returned checks that both can still be played. */
export async function bystanders(client) {
  const tables = await Promise.all(['caesar', 'republic'].map((game) => client.game(['Gaia'], { game, seats: 3 })));
  let moves = 0;
  return async function expectPlaying() {
    for (const table of tables) {
      const owed = async () => (await table.state(0)).decisions.find(({ required }) => required);
      const isAsked = async () => {
        if ((await table.state(0)).outcome) await table.post('again', {}, 0);
        return owed();
      };
      await expect.poll(isAsked, { timeout: 20_000 }).toBeDefined();
      const { id, fallback } = await owed();
      const answer = await table.post('actions', { key: `move ${moves++}`, decision: id, action: fallback }, 0);
      expect(answer).toMatchObject({ status: 200 });
    }
  };
}
