import { runEditorJob } from '../team/editor-job';
import { serve } from '../thread';

const functions = { runEditorJob };

export type TeamFunctions = typeof functions;

serve(functions);
