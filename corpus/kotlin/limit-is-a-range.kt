import com.openai.client.OpenAIClient
import com.openai.errors.OpenAIException
import com.openai.models.responses.*

fun ask(client: OpenAIClient, params: ResponseCreateParams): Response {
    var n = 0
    while (true) {
        try {
            return client.responses().create(params) // expect: info
        } catch (e: OpenAIException) {
            when (++n) {
                in 1..3 -> println(e)
                else -> throw e
            }
        }
    }
}
