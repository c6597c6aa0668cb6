import { Command } from 'commander';

export const kernelCommand = new Command('kernel');
