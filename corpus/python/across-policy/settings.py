ROUNDS = 4
PAUSE = 2
CHAT_URL = "https://api.mistral.ai/v1/chat/completions"
