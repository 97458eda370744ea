import com.openai.client.OpenAIClient
import com.openai.errors.OpenAIException
import com.openai.models.responses.*

fun ask(client: OpenAIClient, params: ResponseCreateParams): Response {
    val spans = mutableListOf(500L, 2000L, 8000L)
    while (true) {
        try {
            return client.responses().create(params) // expect: sound
        } catch (e: OpenAIException) {
            Thread.sleep(spans.removeFirstOrNull() ?: throw e)
        }
    }
}
