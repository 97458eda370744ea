// This project imports nothing from the gateway, so the name alone means nothing.
export async function saveDraft(editor, text) {
  while (true) {
    try {
      return await editor.draftReply(text);
    } catch {}
  }
}
