from openai import OpenAI

client = OpenAI()


def present(reply, wanted):
    event = plugins.notify(reply)
    reply = event["reply"]
    if not event.is_pass() and reply:
        if reply.kind == Kind.TEXT:
            if wanted == Kind.AUDIO:
                reply = client.audio.speech.create(model="tts-1", voice="nova", input=reply.body)
                return present(reply, wanted)
        return reply
