import com.openai.client.OpenAIClient
import com.openai.errors.OpenAIException
import com.openai.models.responses.*
import kotlinx.coroutines.*

class Desk(private val client: OpenAIClient) {
    fun startedOnce(params: ResponseCreateParams): Response {
        val began = System.currentTimeMillis()
        while (true) {
            try {
                return client.responses().create(params) // expect: info
            } catch (e: OpenAIException) {
                if (System.currentTimeMillis() - began > 60_000) throw e
            }
        }
    }

    fun startedAgain(params: ResponseCreateParams): Response {
        while (true) {
            val began = System.currentTimeMillis()
            try {
                return client.responses().create(params) // expect: warning
            } catch (e: OpenAIException) {
                if (System.currentTimeMillis() - began > 60_000) throw e
            }
        }
    }

    private suspend fun insist(params: ResponseCreateParams): Response {
        while (true) {
            try {
                return client.responses().create(params) // expect: info
            } catch (e: OpenAIException) {
                delay(1_000)
            }
        }
    }

    suspend fun endedByTheCaller(params: ResponseCreateParams) = withTimeout(60_000) { insist(params) }
}
