import com.openai.client.OpenAIClient
import com.openai.errors.OpenAIException
import com.openai.models.responses.*
import com.openai.errors.RateLimitException

fun eitherEndsIt(client: OpenAIClient, params: ResponseCreateParams): Response {
    var n = 0
    while (true) {
        try {
            return client.responses().create(params) // expect: info
        } catch (e: OpenAIException) {
            n += 1
            if (e !is RateLimitException || n >= 3) throw e
            Thread.sleep((1L shl 3) * 250)
        }
    }
}

fun onlyBothEndIt(client: OpenAIClient, params: ResponseCreateParams): Response {
    var n = 0
    while (true) {
        try {
            return client.responses().create(params) // expect: warning
        } catch (e: OpenAIException) {
            n += 1
            if (e !is RateLimitException && n >= 3) throw e
        }
    }
}
