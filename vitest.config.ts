import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    include: ['{src,games,arcade,examples,docs,templates,test}/**/*.test.ts'],
    globalSetup: ['test/support/setup.ts'],
    setupFiles: ['test/support/seed.ts'],
    tags: [
      {
        name: 'long',
        description: 'Slow, or on a real clock. `npm run test:long` runs these, one file at a time.',
      },
    ],
    // A file with a browser keeps more than one core busy.
    maxWorkers: Math.max(2, availableParallelism() >> 1),
    // Limits are for what hangs. A busy machine must not reach them.
    expect: { poll: { timeout: 30_000 } },
    testTimeout: 120_000,
    hookTimeout: 180_000,
  },
})
