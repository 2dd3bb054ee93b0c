/** An action that the rules do not allow now. The match is as it was. */
export class IllegalAction extends Error {
  override name = 'IllegalAction';
}

/** A seat count, option, save or file that cannot be used. The message is for the person who gave it. */
export class InvalidInput extends Error {
  override name = 'InvalidInput';
}
