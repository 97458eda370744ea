import com.aallam.openai.client.OpenAI

suspend fun title(client: OpenAI, request: ChatCompletionRequest) {
    withTimeout(90_000) {
        while (true) {
            try {
                show(client.chatCompletion(request)) // expect: info
                break
            } catch (e: OpenAIException) {
                delay(2_000)
            }
        }
    }
}
