import { Command } from 'commander';
import { addKernelOptions, addResourceOptions, readKernelOptions, type KernelFlags } from '../kernel-options';
import type { ResourceFlags } from '../language';
import { print } from '../output';

interface Flags extends KernelFlags, ResourceFlags {}

export const kernelCommand = addKernelOptions(
  addResourceOptions(
    new Command('kernel')
      .description('print K_s of each pair with every other, as a precomputed kernel for another SVM')
      .argument('<file>', 'pairs in any importable format, or JSON Lines whose "t" and "h" are bracketed trees'),
  ),
).action(async (file: string, flags: Flags) => {
  const { readPairs } = await import('../examples');
  const { compiledPairs, gramLines } = await import('../gram');
  for (const line of gramLines(compiledPairs(await readPairs(file, flags), readKernelOptions(flags))))
    await print(line);
});
