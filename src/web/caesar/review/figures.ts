/** Less than this prints as nothing, and is within the rounding of the odds. */
const SLIGHT = 0.005;

export const isCostly = (cost: number) => cost >= SLIGHT;

export const amount = (glory: number) => glory.toFixed(2);

export const loss = (cost: number) => (isCostly(cost) ? `−${amount(cost)}` : '–');
