import { TextField } from '../ui/TextField.tsx';
import { useServerInfo } from '../useServerInfo.ts';
import { serverPassword } from './held-seats.ts';

/** Goes beside every button that opens a table. It shows nothing unless the server asks for a password. */
export function PasswordField() {
  const password = serverPassword.useValue();
  if (!useServerInfo()?.passwordNeeded) return null;
  return (
    <TextField
      label="Server password"
      type="password"
      autoComplete="current-password"
      placeholder="Needed to open a table, not to join one"
      value={password}
      onChange={serverPassword.set}
    />
  );
}
