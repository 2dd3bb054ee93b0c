import { newFile } from '../store/databases.ts';
import { mangledMessages } from './mangled-messages.ts';

mangledMessages(newFile, 15);
