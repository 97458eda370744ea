require "openai"

class Summaries
  MAX_ATTEMPTS = 3

  def initialize
    @client = OpenAI::Client.new(access_token: ENV["OPENAI_API_KEY"])
  end

  def endless(parameters)
    @client.chat(parameters: parameters) # expect: warning "no cap and no backoff"
  rescue Faraday::Error
    sleep 5
    retry
  end

  def counted(parameters)
    attempts = 0
    begin
      attempts += 1
      @client.chat(parameters: parameters) # expect: info
    rescue Faraday::Error
      retry if attempts < MAX_ATTEMPTS
      raise
    end
  end

  def counter_is_reset(parameters)
    attempts = 0
    @client.chat(parameters: parameters) # expect: warning "no cap and no backoff"
  rescue Faraday::Error
    attempts += 1
    retry if attempts < MAX_ATTEMPTS
  end

  def counter_survives(parameters)
    attempts ||= 0
    @client.chat(parameters: parameters) # expect: sound
  rescue Faraday::Error => e
    raise e if (attempts += 1) > MAX_ATTEMPTS

    sleep(2**attempts)
    retry
  end

  def once(parameters)
    @client.chat(parameters: parameters)
  rescue Faraday::Error
    nil
  end
end
