import com.openai.client.OpenAIClient
import com.openai.errors.OpenAIException
import com.openai.models.responses.*

fun doubling(times: Int) = sequence {
    for (n in 0 until times) yield(500L shl n)
}

fun level() = sequence {
    while (true) yield(2000L)
}

fun title(client: OpenAIClient, params: ResponseCreateParams): Response? {
    for (millis in doubling(5)) {
        try {
            return client.responses().create(params) // expect: sound
        } catch (e: OpenAIException) {
            Thread.sleep(millis)
        }
    }
    return null
}

fun summary(client: OpenAIClient, params: ResponseCreateParams): Response? {
    for (millis in level()) {
        try {
            return client.responses().create(params) // expect: warning
        } catch (e: OpenAIException) {
            Thread.sleep(millis)
        }
    }
    return null
}
