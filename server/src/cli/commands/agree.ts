import { Command } from 'commander';

export const agreeCommand = new Command('agree');
