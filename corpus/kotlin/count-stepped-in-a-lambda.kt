import com.openai.client.OpenAIClient
import com.openai.errors.OpenAIException
import com.openai.models.responses.*

fun ask(client: OpenAIClient, params: ResponseCreateParams): Response? {
    var n = 0
    while (n < 3) {
        runCatching { client.responses().create(params) } // expect: info
            .onSuccess { return it }
            .onFailure { n++ }
    }
    return null
}
