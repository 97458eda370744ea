import chatroom_sdk


class Room(chatroom_sdk.Handler):
    def deliver(self, text):
        for _ in range(3):
            try:
                return self.reply_text(text)
            except Exception as error:
                print(error)
