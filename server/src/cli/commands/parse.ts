import { Command } from 'commander';

export const parseCommand = new Command('parse');
