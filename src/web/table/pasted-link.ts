import { api, Refused, tablePath } from '../api.ts';
import { holdSeatsIn, isPersonalLink } from './personal-link.ts';

/** It may come with words around it. The host is left out, since one server can have several names. */
const TABLE_LINK = /\/t\/([\w-]+)(?:\/screen)?(?:[/?][^\s#]*)?(#\w+=[\w-]+(?:\.[\w-]+)*)?/;

export const holdsLink = (text: string) => TABLE_LINK.test(text);

/** Goes where a table's link leads, be it plain, personal or an invitation. If that is nowhere, it says why and stays. */
export async function openPastedLink(text: string, navigate: (to: string) => void): Promise<void> {
  const [link, table, fragment = ''] = TABLE_LINK.exec(text) ?? [];
  if (!link || !table) throw new Error('That is not a link to a table.');
  // With no token at first, as the link may be for another server.
  await api.get(tablePath(table)).catch(explain(404, 'This server has no such table. Is the link for another?'));
  if (isPersonalLink(fragment)) {
    const why = 'That link opens no seat. Either part of it is missing, or the seat has been handed to somebody else.';
    await holdSeatsIn(table, fragment).catch(explain(401, why));
  }
  const path = `/t/${table}${link.includes('/screen') ? '/screen' : ''}`;
  if (path !== location.pathname) navigate(path + fragment);
  else if (fragment) location.replace(fragment);
  else throw new Error('That is the table’s own link, which holds no seat. A personal link has “#seat=” in it.');
}

function explain(status: number, why: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof Refused && error.status === status ? new Error(why) : error;
  };
}
