import type { Shell } from '../api/shell';

/** Asks before something is lost. The safe answer has the focus. */
export function ask(
  shell: Shell,
  question: string,
  subject: string,
  yes: string,
): Promise<boolean> {
  return new Promise((resolve) => {
    const answer = (isYes: boolean) => (): void => {
      shell.back();
      resolve(isYes);
    };
    shell.open(() => ({
      name: 'question',
      title: question,
      description: subject,
      body: [subject],
      footer: [
        { id: 'no', label: shell.words('cancel'), onSelect: answer(false) },
        { id: 'yes', label: yes, onSelect: answer(true) },
      ],
      focus: 'no',
      onBack: answer(false),
    }));
  });
}
