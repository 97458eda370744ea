import com.openai.client.OpenAIClient
import com.openai.errors.OpenAIException
import com.openai.models.responses.*
import kotlinx.coroutines.delay

private suspend fun idle(millis: Long) = delay(millis)

private suspend fun settle(level: Int) = idle((250L shl level).coerceAtMost(30_000))

private suspend fun regroup(cause: Exception, level: Int) {
    println(cause)
    settle(level)
}

suspend fun title(client: OpenAIClient, params: ResponseCreateParams): Response? {
    repeat(5) {
        try {
            return client.responses().create(params) // expect: sound
        } catch (e: OpenAIException) {
            regroup(e, it)
        }
    }
    return null
}

suspend fun summary(client: OpenAIClient, params: ResponseCreateParams): Response? {
    repeat(5) {
        try {
            return client.responses().create(params) // expect: info "up to 5 attempts"
        } catch (e: OpenAIException) {
            regroup(e, level = 2)
        }
    }
    return null
}
