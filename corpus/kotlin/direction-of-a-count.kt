import com.openai.client.OpenAIClient
import com.openai.errors.OpenAIException
import com.openai.models.responses.*

class Desk(private val client: OpenAIClient) {
    fun towards(params: ResponseCreateParams): Response {
        var left = 3
        while (true) {
            try {
                return client.responses().create(params) // expect: info
            } catch (e: OpenAIException) {
                if (--left <= 0) throw e
            }
        }
    }

    fun away(params: ResponseCreateParams): Response {
        var left = 3
        while (true) {
            try {
                return client.responses().create(params) // expect: warning
            } catch (e: OpenAIException) {
                if (++left <= 0) throw e
            }
        }
    }

    fun limitKeepsPace(params: ResponseCreateParams): Response? {
        var made = 0
        var most = 3
        while (made++ < most) {
            try {
                return client.responses().create(params) // expect: warning
            } catch (e: OpenAIException) {
                most += 1
            }
        }
        return null
    }
}
