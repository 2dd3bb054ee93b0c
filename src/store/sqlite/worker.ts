import { parentPort, workerData } from 'node:worker_threads';
import Database from 'better-sqlite3';
import { executorFor } from './executor.ts';
import type { Call, Reply } from './thread.ts';

const executor = executorFor(new Database(workerData, { fileMustExist: true }));

function replyTo({ method, args }: Call): Reply {
  try {
    return { result: Reflect.apply(executor[method], executor, args) };
  } catch (error) {
    // A copied error would lose its code.
    if (error instanceof Database.SqliteError) return { message: error.message, code: error.code };
    return { message: String(error), code: '' };
  }
}

parentPort?.on('message', (call: Call) => parentPort?.postMessage(replyTo(call)));
