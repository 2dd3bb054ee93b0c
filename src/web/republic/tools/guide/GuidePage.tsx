import { Page } from '../../../ui/Page.tsx';
import { Guide } from './Guide.tsx';

export function GuidePage() {
  return (
    <Page title="Learn the Republic" width="narrow">
      <h1>The Republic of Rome in ten minutes</h1>
      <Guide />
    </Page>
  );
}
