import com.openai.client.OpenAIClient
import com.openai.errors.OpenAIException
import com.openai.models.responses.*

fun ask(client: OpenAIClient, params: ResponseCreateParams): Response? {
    for (span in generateSequence(500L) { it * 2 }) {
        try {
            return client.responses().create(params) // expect: warning
        } catch (e: OpenAIException) {
            Thread.sleep(span)
        }
    }
    return null
}

fun askFiveTimes(client: OpenAIClient, params: ResponseCreateParams): Response? {
    for (span in generateSequence(500L) { it * 2 }.take(5)) {
        try {
            return client.responses().create(params) // expect: sound
        } catch (e: OpenAIException) {
            Thread.sleep(span)
        }
    }
    return null
}
