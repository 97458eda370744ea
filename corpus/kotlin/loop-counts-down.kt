import com.openai.client.OpenAIClient
import com.openai.errors.OpenAIException
import com.openai.models.responses.*

fun ask(client: OpenAIClient, params: ResponseCreateParams): Response? {
    for (left in 3 downTo 1) {
        try {
            return client.responses().create(params) // expect: info
        } catch (e: OpenAIException) {
            println("$left: $e")
        }
    }
    return null
}
