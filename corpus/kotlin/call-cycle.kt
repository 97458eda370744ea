import com.openai.client.OpenAIClient
import com.openai.errors.OpenAIException
import com.openai.models.responses.*

class Desk(private val client: OpenAIClient) {
    fun title(params: ResponseCreateParams): Response =
        try {
            client.responses().create(params) // expect: warning
        } catch (e: OpenAIException) {
            titleFailed(params, e)
        }

    private fun titleFailed(params: ResponseCreateParams, cause: Exception): Response {
        println(cause)
        return title(params)
    }

    fun summary(params: ResponseCreateParams, depth: Int = 0): Response =
        try {
            client.responses().create(params) // expect: info
        } catch (e: OpenAIException) {
            summaryFailed(params, e, depth)
        }

    private fun summaryFailed(params: ResponseCreateParams, cause: Exception, depth: Int): Response =
        if (depth >= 2) throw cause else summary(params, depth + 1)
}
