import com.openai.client.OpenAIClient
import com.openai.errors.OpenAIException
import com.openai.models.responses.*

private fun review(cause: Exception, n: Int) {
    if (n >= 4) throw cause
}

private fun mention(cause: Exception?, n: Int) {
    if (cause == null) throw IllegalArgumentException("nothing to mention")
    if (n >= 4) println("still failing: $cause")
}

fun title(client: OpenAIClient, params: ResponseCreateParams): Response {
    var n = 0
    while (true) {
        try {
            return client.responses().create(params) // expect: info
        } catch (e: OpenAIException) {
            review(e, ++n)
        }
    }
}

fun summary(client: OpenAIClient, params: ResponseCreateParams): Response {
    var n = 0
    while (true) {
        try {
            return client.responses().create(params) // expect: warning
        } catch (e: OpenAIException) {
            mention(e, ++n)
        }
    }
}
