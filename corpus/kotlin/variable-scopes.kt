import com.openai.client.OpenAIClient
import com.openai.errors.OpenAIException
import com.openai.models.responses.*

fun title(client: OpenAIClient, params: ResponseCreateParams): Response? {
    var n = 0
    while (n < 3) {
        try {
            return client.responses().create(params) // expect: info "up to 3 attempts"
        } catch (e: OpenAIException) {
            e.stackTrace.forEach { frame ->
                val n = frame.lineNumber
                println(n)
            }
            n++
        }
    }
    return null
}

fun summary(client: OpenAIClient, params: ResponseCreateParams): Response? {
    val n = 0
    while (n < 3) {
        try {
            return client.responses().create(params) // expect: warning
        } catch (e: OpenAIException) {
            val n = n + 1
            println("failure $n")
        }
    }
    return null
}
