import com.openai.client.OpenAIClient
import com.openai.errors.OpenAIException
import com.openai.models.responses.*

private fun Int.isPast(most: Int) = this >= most

fun ask(client: OpenAIClient, params: ResponseCreateParams): Response {
    var n = 0
    while (true) {
        try {
            return client.responses().create(params) // expect: info
        } catch (e: OpenAIException) {
            n += 1
            if (n.isPast(3)) throw e
        }
    }
}
