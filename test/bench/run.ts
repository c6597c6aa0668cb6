// npm run bench -- DATA [TOPIC…]. A topic is a file here that exports a function whose name starts with "bench".
import { readdirSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename, join } from 'node:path';

const topics = readdirSync(__dirname)
  .filter((file) => /^export (async )?function bench/m.test(readFileSync(join(__dirname, file), 'utf8')))
  .map((file) => basename(file, '.ts'));

async function main([dataFolder, ...chosen]: string[]) {
  if (!dataFolder || chosen.some((topic) => !topics.includes(topic))) {
    console.error(`Usage: npm run bench -- DATA [TOPIC…]\nTopics: ${topics.join(', ')}`);
    process.exit(2);
  }
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
  for (const topic of chosen.length > 0 ? chosen : topics) {
    console.log(`\n## ${topic}\n`);
    const exported: Record<string, (dataFolder: string) => Promise<void>> = await import(`./${topic}.ts`);
    for (const [name, bench] of Object.entries(exported)) if (name.startsWith('bench')) await bench(dataFolder);
  }
}

void main(process.argv.slice(2));
