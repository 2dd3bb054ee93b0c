import { choice } from '../../../kernel/decision.ts';
import { frozen } from '../../../kernel/json.ts';
import type { Form } from './procedure.ts';

export const CONSENT_FORM: Form<'consent'> = frozen({
  fields: [choice('agree', [true, false])],
  fallback: { agree: false },
});
