import com.openai.client.OpenAIClient
import com.openai.errors.OpenAIException
import com.openai.models.responses.*
import kotlin.time.Duration.Companion.minutes
import kotlin.time.TimeSource

fun ask(client: OpenAIClient, params: ResponseCreateParams): Response {
    val end = TimeSource.Monotonic.markNow() + 2.minutes
    while (true) {
        try {
            return client.responses().create(params) // expect: info
        } catch (e: OpenAIException) {
            if (end.hasPassedNow()) throw e
        }
    }
}
