export async function reply({ chat, message }) {
  for (let attempt = 0; attempt < 3; attempt++) {
    try {
      return await chat.sendMessageStream({ message }); // expect: info
    } catch (error) {
      console.warn(error);
    }
  }
}
