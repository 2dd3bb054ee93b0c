// Loaded into a server before its own code, to tell a benchmark what the whole process has used.
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  process.on('message', () => {
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
    process.send({ cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, peakMegabytes: (maxRSS * 1024) / 1e6 });
  });
  process.on('disconnect', () => process.exit());
  process.channel.unref();
}
