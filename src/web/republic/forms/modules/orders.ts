import type { OrderAnswers } from '../../../../games/republic/pages/model.ts';
import { say } from '../../../../games/republic/pages/text.ts';
import type { FormSpecs } from '../general/form-spec.ts';

/** The words and the form for each kind of order are in panels/orders/form-specs.ts, which is fetched only when it is wanted. */
export const orderForms: FormSpecs<keyof OrderAnswers> = {
  'begin-order': { title: 'Give an order', why: () => say`It answers for you, so that nobody has to wait.` },
  'give-order': {
    title: 'A standing order',
    why: () => say`It is secret, and acts only from the next moment on. You can cancel it under Orders.`,
  },
  'cancel-order': { title: 'Cancel an order', why: () => say`You will be asked as usual.` },
};
