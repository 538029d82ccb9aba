import { examples } from 'virtual:examples';
import { printToPage } from './printed';

printToPage();

const id = new URLSearchParams(location.search).get('id') ?? '';
const run = examples.get(id) ?? (() => Promise.reject(new Error(`There is no example "${id}"`)));
run().catch((error: unknown) => {
  console.log(String(error));
  console.error(error);
});
