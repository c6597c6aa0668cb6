import { Command } from 'commander';
import type { ResourceFlags } from '../examples';
import { addKernelOptions, addResourceOptions, readKernelOptions, type KernelFlags } from '../kernel-options';
import { print } from '../output';

interface Flags extends KernelFlags, ResourceFlags {}

export const kernelCommand = addKernelOptions(
  addResourceOptions(
    new Command('kernel')
      .description('print the K_s Gram matrix, a row a line, for LIBSVM or scikit-learn')
      .argument('<file>', 'pairs in any importable format, or JSON Lines of {"t", "h"} trees with placeholders'),
  ),
).action(async (file: string, flags: Flags) => {
  const { readPairs } = await import('../examples');
  const { compiledPairs, gramLines } = await import('../gram');
  for (const line of gramLines(compiledPairs(await readPairs(file, flags), readKernelOptions(flags))))
    await print(line);
});
