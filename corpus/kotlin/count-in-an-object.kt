import com.openai.client.OpenAIClient
import com.openai.errors.OpenAIException
import com.openai.models.responses.*

class Purse(private var coins: Int) {
    private var receipts = 0

    val spent: Boolean
        get() = coins <= 0

    fun pay() {
        coins--
    }

    fun stamp() {
        receipts++
    }
}

fun title(client: OpenAIClient, params: ResponseCreateParams): Response? {
    val purse = Purse(4)
    while (!purse.spent) {
        try {
            return client.responses().create(params) // expect: info
        } catch (e: OpenAIException) {
            purse.pay()
        }
    }
    return null
}

fun stepsAnotherField(client: OpenAIClient, params: ResponseCreateParams): Response? {
    val purse = Purse(4)
    while (!purse.spent) {
        try {
            return client.responses().create(params) // expect: warning
        } catch (e: OpenAIException) {
            purse.stamp()
        }
    }
    return null
}
