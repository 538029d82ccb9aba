import { recordApi } from './api';
import { recordBoards } from './boards';
import { recordGames, recordLinks } from './games';
import { recordMatch } from './match';
import { recordFormats, recordScenes } from './scenes';

recordScenes();
recordFormats();
recordGames();
await recordLinks();
await recordMatch();
await recordBoards();
recordApi();
