import { Command } from 'commander';

export const indexCommand = new Command('index');
