/** How large a design file may be. Each is far beyond what a legal design needs. */
export const FILE_LIMITS = {
  bytes: 64 * 1024,
  tokens: 5000,
  nesting: 8,
  aliases: 20,
  abilities: 100,
  word: 200,
} as const;
