import { Command } from 'commander';

export const mergeCommand = new Command('merge');
