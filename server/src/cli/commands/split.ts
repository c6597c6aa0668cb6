import { Command } from 'commander';

export const splitCommand = new Command('split');
