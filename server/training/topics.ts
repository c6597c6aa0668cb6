type Job = (dataFolder: string) => Promise<void> | void;

/** Reads `DATA [TOPIC…]` from the command line, and runs those jobs, or all of them, in their order here. */
export async function runTopics(script: string, jobs: Record<string, Job>): Promise<void> {
  const [dataFolder, ...chosen] = process.argv.slice(2);
  const topics = Object.keys(jobs);
  if (!dataFolder || chosen.some((topic) => !topics.includes(topic))) {
    console.error(`Usage: npm run ${script} -- DATA [TOPIC…]\nTopics: ${topics.join(', ')}`);
    process.exit(2);
  }
  for (const topic of topics.filter((name) => chosen.length === 0 || chosen.includes(name))) {
    console.log(`\n## ${topic}\n`);
    await jobs[topic](dataFolder);
  }
}
