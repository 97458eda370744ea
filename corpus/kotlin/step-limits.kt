import com.openai.client.okhttp.OpenAIOkHttpClient

val client = OpenAIOkHttpClient.fromEnv()

fun untilItStops(params: Builder): ChatCompletion {
    while (true) {
        val reply = client.chat().completions().create(params.build()) // expect: agent
        val calls = reply.choices()[0].message().toolCalls()
        if (calls.isEmpty) return reply
        params.addMessage(runTools(calls.get()))
    }
}

fun counted(params: Builder): ChatCompletion {
    for (turn in 0 until 12) {
        val reply = client.chat().completions().create(params.build())
        val calls = reply.choices()[0].message().toolCalls()
        if (calls.isEmpty) return reply
        params.addMessage(runTools(calls.get()))
    }
    error("gave up")
}
