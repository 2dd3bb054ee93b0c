import { Suspense, useState } from 'react';
import type { GameScreens } from '../registry.ts';
import { Button } from '../ui/Button.tsx';
import { CopyLink } from '../ui/CopyLink.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { QrCode } from '../ui/QrCode.tsx';
import { useShareOrigin } from '../useShareOrigin.ts';
import { PaceSetting } from './PaceSetting.tsx';
import { personalLink } from './personal-link.ts';
import { TimerSetting } from './TimerSetting.tsx';
import type { LiveTable } from './useLiveTable.ts';

interface TableMenuProps {
  table: LiveTable;
  tokens: readonly string[];
  screens: GameScreens;
}

export function TableMenu({ table, tokens, screens }: TableMenuProps) {
  const [open, setOpen] = useState<'rules' | 'table' | null>(null);
  const { origin } = useShareOrigin();
  const id = table.state.table;
  const close = () => setOpen(null);

  return (
    <>
      <Button look="quiet" onClick={() => setOpen('rules')}>
        Rules
      </Button>
      <Button look="quiet" onClick={() => setOpen('table')}>
        Table
      </Button>
      {open === 'rules' && (
        <Dialog title="How to play" onClose={close}>
          <Suspense>
            <screens.Rules />
          </Suspense>
        </Dialog>
      )}
      {open === 'table' && (
        <Dialog title={`Table ${table.state.code}`} onClose={close}>
          {screens.Summary && <screens.Summary options={table.state.options} seats={table.state.players.length} />}
          {table.isHost && screens.long && <PaceSetting table={table} />}
          {table.isHost && <TimerSetting table={table} long={screens.long} />}
          <div className="field">
            <span className="field-label">Big screen</span>
            <CopyLink label="Big screen link" link={`${origin}/t/${id}/screen`} />
            <span className="field-hint">For a television or an onlooker. It shows no secrets.</span>
          </div>
          {tokens.length > 0 && <MoveSeat link={personalLink(origin, id, tokens)} />}
        </Dialog>
      )}
    </>
  );
}

/** Hidden until asked for, since anyone who scans it can play the seat. */
function MoveSeat({ link }: { link: string }) {
  const [shown, setShown] = useState(false);
  return (
    <div className="field">
      <span className="field-label">Move to another device</span>
      {shown ? (
        <>
          <CopyLink label="Personal link" link={link} />
          <div className="row centred">
            <QrCode link={link} label="QR code of your personal link" size="12rem" />
          </div>
        </>
      ) : (
        <Button onClick={() => setShown(true)}>Show my personal link</Button>
      )}
      <span className="field-hint">Whoever opens it plays as you, so keep it to yourself.</span>
    </div>
  );
}
