import com.openai.client.OpenAIClient
import com.openai.errors.OpenAIException
import com.openai.models.responses.*

private fun askUser(text: String) = ResponseCreateParams.builder().model("gpt-4o").input(text).build()

private fun shouldRetry(attempts: Int) = true

private fun exponentialBackoff(attempt: Int) = println("attempt $attempt")

fun ollamaFallback(client: OpenAIClient, text: String): Response {
    var attempts = 0
    while (true) {
        try {
            return client.responses().create(askUser(text)) // expect: warning
        } catch (e: OpenAIException) {
            if (!shouldRetry(++attempts)) throw e
        }
    }
}

fun retryForever(client: OpenAIClient, params: ResponseCreateParams): Response? {
    for (page in 1..3) {
        try {
            return client.responses().create(params) // expect: info "up to 3 attempts"
        } catch (e: OpenAIException) {
            exponentialBackoff(page)
        }
    }
    return null
}
