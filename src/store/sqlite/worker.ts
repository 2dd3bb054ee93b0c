import { parentPort, workerData } from 'node:worker_threads';
import Database from 'better-sqlite3';
import { deskAt } from './desk.ts';
import type { Call, Reply } from './thread.ts';

const desk = deskAt(new Database(workerData, { fileMustExist: true }));

function replyTo({ method, args }: Call): Reply {
  try {
    return { result: Reflect.apply(desk[method], desk, args) };
  } catch (error) {
    // A copied error would lose its code.
    if (error instanceof Database.SqliteError) return { message: error.message, code: error.code };
    return { message: String(error), code: '' };
  }
}

parentPort?.on('message', (call: Call) => parentPort?.postMessage(replyTo(call)));
