import { Command } from 'commander';

export const releaseCommand = new Command('release');
